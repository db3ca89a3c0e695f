# Legal only under house rules. "uno infer" says which.
3 players
Marta
Luca
Zoë
8 red
draw Marta
+2 red Marta
+2 blue Luca
draw Zoë
3 blue Marta
3 blue Marta
skip blue Luca
