score=f=([a,...r],n=10,[b,c]=r)=>n&&a+b+(a+b>9&&c)+f(r.slice(a<10),n-1)
