# A bot for the arena: uno arena "python3 examples/bot.py" random
# It plays a card of the colour that it holds most of, and keeps its wilds for last.
import json
import sys


def score_of(card, hand):
    same_colour = sum(held.endswith(card["colour"]) for held in hand)
    is_wild = card["face"] in ("joker", "+4")
    return same_colour - 100 if is_wild else same_colour


def find_action(choices, *kinds):
    """Returns an action of the first of these kinds that is on offer, or an empty string."""
    for kind in kinds:
        for choice in choices:
            if choice["kind"] == kind:
                return choice["action"]
    return ""


def bot(view):
    you = view["you"]
    choices = you["choices"]
    if view["turn"] != you["name"]:
        return find_action(choices, "caught")

    plays = [choice for choice in choices if choice["kind"] == "play"]
    if plays:
        best = max(plays, key=lambda play: score_of(play["card"], you["hand"]))
        return find_action(choices, "uno") or best["action"]
    return find_action(choices, "pass", "draw", "accept", "swap")


# The arena sends one view on each line, and expects one action on each line.
for line in sys.stdin:
    print(bot(json.loads(line)), flush=True)
