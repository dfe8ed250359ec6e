editDistance=f=(a,b)=>f[[a,b]]??=a&&b?Math.min(f(a.slice(1),b),f(a,b.slice(1)),f(a.slice(1),b.slice(1))-(a[0]==b[0]))+1:(a+b).length
