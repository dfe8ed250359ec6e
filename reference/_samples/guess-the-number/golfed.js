a=1;b=0;process.stdin.on("data",r=>r[0]-99&&console.log(m=(b?r[0]&4?b=m-1:a=m+1:b=+r,a+b>>1)))
