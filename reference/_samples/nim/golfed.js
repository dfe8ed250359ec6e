process.stdin.on("data",s=>console.log(...(a=`${s}`.split` `).map(h=>(h^x)<h?h^x+(x=0):+h,x=eval(a.join`^`))))
