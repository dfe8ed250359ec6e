w,h=map(int,input().split())
f=lambda w,h,s:h*[0]and[range(s,s+w),*zip(*f(h-1,w,s+w)[::-1])]
for r in f(w,h,1):print(*["%*d"%(len(str(w*h)),x)for x in r])
