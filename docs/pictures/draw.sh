#!/bin/sh
# Draws the rules page's diagrams: draw.sh HEXAD FOLDER. `make pictures` calls it.
set -eu
hexad=$1 folder=$2

draw() {
    name=$1
    shift
    "$hexad" show "$@" --svg >"$folder/$name.svg"
}

draw pawn sixmaking --position "5/2,bw,b,1/b,1,w,b,1/5/5 w" --mark c4,d3 \
    --caption "The pawn on c3 steps up, down, left or right"
draw rook sixmaking --position "2,w,2/5/b,1,wb,w,b/5/w,4 w" --mark a3,c5,d3 \
    --caption "The rook on c3 reaches the first tower each way"
draw knight sixmaking --position "1,b,3/1,w,b,2/2,bww,2/4,wb/5 w" --mark b5,e2 \
    --caption "The knight on c3 jumps, but only onto a tower"
draw bishop sixmaking --position "b,3,w/3,b,1/2,bwbw,w,1/5/wb,4 w" --mark a5,d4,a1 \
    --caption "The bishop on c3 reaches along the diagonals"
draw queen sixmaking --position "b,3,w/3,b,1/2,wbwbw,1,w/b,4/2,b,2 w" --mark a5,d4,e3,c1 \
    --caption "The queen on c3 reaches in all eight directions"
draw ko sixmaking --position "5/5/ww,2,b,1/5/5 w" --moves a3-d3:1 \
    --caption "Black may move two discs back, but not one"
draw king sixmaking --position "5/1,b,3/wb,2,wwww,1/5/2,w,2 w" --moves a3-d3:2 \
    --caption "White has built Black's king, and loses"

hands="1356,124,255,16,22,34,3,6 2346,135,446,12,35,56,1,4"
draw first-group hatszog --position "5/6/7/8/9/8/7/6/5 w $hands" --moves d5-g5:6153 \
    --caption "The first group covers the centre"
draw matching hatszog --position "5/6/7/8/9/8/7/6/5 w $hands" --moves "d5-g5:6153 h6-h8:315" \
    --mark e6,f6,g6,d4,e4,f4,g7,i7,i8 --caption "3 touches 3. Marked cells touch two numbers: they stay empty"

draw line-legal hatszog --position "5/6/7/8/9/8/7/6/5 w $hands" --moves "d5-g5:6153 a5-c5:446" \
    --mark c5,d5 --caption "Legal: Black's 6 touches a 6"
# No move leads here, so the position is composed.
draw line-illegal hatszog --mark c5,d5 --caption "Illegal: Black's 4 would touch a 6" \
    --position "5/6/7/8/b6,b4,b4,w6,w1,w5,w3,2/8/7/6/5 w 124,255,16,22,34,3,6 2346,135,12,35,56,1,4"
