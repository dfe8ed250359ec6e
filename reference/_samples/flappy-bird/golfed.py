f=lambda m,r,c=0,d=1:[(0,["TAP"])]*(m[r][3]>"■")if c>2else[(p+any(s[c]>"□"for s in m[min(r,n):max(r,n)+1]),["TAP"*t]+a)for t,n in enumerate([r+d,r,r-1,r-2,r-3])if-1<n<12for p,a in f(m,n,c+1,d*(t<1)+1)]
gameframe=lambda m,h:max(f(m,12-h))[1]
