n,c=map(int,input().split())
def f(*q):q[n-1:]and exit([print(("."*x+"Q").ljust(n,"."))for x in q]*0);[f(*q,x)for x in range(n)if all(0<abs(x-y)!=len(q)-i for i,y in enumerate(q))]
f(c-1)
