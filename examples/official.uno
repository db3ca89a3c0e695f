3 players
Alice
Bob
Carol
skip green
skip blue Bob
7 blue Alice
4 blue Bob
5 blue Carol
7 blue Alice
+4 yellow Bob
8 yellow Alice
2 yellow Bob
2 green Carol
joker red Alice
+2 red Bob
5 red Alice
draw Bob
7 red Carol
9 red Alice
draw Bob
9 green Carol
draw Alice
6 green Bob
7 green Carol
draw Alice
+2 green Bob
draw Alice
draw Bob
1 green Carol
1 yellow Alice
1 blue Bob
2 blue Carol
draw Alice
8 blue Bob
0 blue Carol
draw Alice
draw Bob
reverse blue Carol
draw Bob
draw Alice
reverse red Carol
skip red Alice
3 red Carol
draw Alice
3 yellow Bob
3 green Carol
6 green Alice
9 green Bob
joker yellow Carol
8 yellow Alice
draw Bob
3 yellow Carol
7 yellow Alice
draw Bob
skip yellow Bob
9 yellow Alice
draw Bob
9 yellow Bob
6 yellow Carol
