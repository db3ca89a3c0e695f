export const EXAMPLE_TEXT = `3 players
Marta
Luca
Zoë
4 yellow
4 green Marta
skip green Luca
9 green Zoë
+2 green Marta
draw Zoë
reverse green Marta
6 blue Zoë
joker blue Zoë
6 blue Luca
6 red Marta
+4 yellow Zoë
1 yellow Marta
`;
