from itertools import*
S=[*product("123456",repeat=4)];g="2345"
f=lambda a,b:f"{(k:=sum(map(str.__eq__,a,b)))} {sum(min(a.count(d),b.count(d))for d in{*a})-k}"
while 1:r=input("".join(g)+"\n");S=[s for s in S if f(s,g)==r];g=max(S,key=lambda g:len({f(s,g)for s in S}))
