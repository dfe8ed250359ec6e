a=1;b=int(input())
while"d"<(r:=input(f"{(m:=a+b>>1)}\n")):a,b=[m+1,a,b,m-1][r>"i"::2]
