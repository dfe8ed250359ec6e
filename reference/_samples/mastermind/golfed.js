S=[];for(i=1e4;i--;)/[1-6]{4}/.test(i)&&S.unshift(""+i);f=(a,b)=>(k=m=0,b=[...b],[...a].filter((d,i)=>d!=b[i]||(k++,b[i]=0)).map(d=>~(j=b.indexOf(d))&&(b[j]=!++m)),k+" "+m);(P=console.log)(g="2345");process.stdin.on("data",r=>P((S=S.filter(s=>f(s,g)+`
`==r)).map(t=>(n=new Set(S.map(s=>f(s,t))).size)>B&&(B=n,g=t),B=0)&&g))
