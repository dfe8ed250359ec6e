score=f=lambda r,n=10:n and sum(r[:2+(r[0]+r[1]>9)])+f(r[2-r[0]//10:],n-1)
