s=_=>{for(let r=0;r<80;r+=16){let t='';for(let i=r;i<r+16;i++)t+=i==p?'@':i==a?'"':'.';console.log(t)}}
p=79;a=new Date%p;s()
process.stdin.on('data',k=>{p+=[p>15&&-16,p%16&&-1,p<64&&16,p%16<15][+k];s();p-a||_})
