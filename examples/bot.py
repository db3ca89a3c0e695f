# A bot for the arena: uno arena "python3 examples/bot.py" random
# It lays a card of its longest colour, and keeps its wilds for last.
import json
import sys


def worth(card, hand):
    length = sum(held.endswith(card["colour"]) for held in hand)
    return length - 100 if card["face"] in ("joker", "+4") else length


def bot(view):
    you = view["you"]

    def first(*kinds):
        found = (c["action"] for kind in kinds for c in you["choices"] if c["kind"] == kind)
        return next(found, "")

    if view["turn"] != you["name"]:
        return first("caught")

    cards = [choice for choice in you["choices"] if choice["kind"] == "play"]
    if cards:
        return first("uno") or max(cards, key=lambda c: worth(c["card"], you["hand"]))["action"]
    return first("pass", "draw", "accept", "swap")


for line in sys.stdin:
    print(bot(json.loads(line)), flush=True)
