threeDots=m=>{I=s=>[...s].map(c=>m.search(c));w=~m.search`
`;g=I("rgy")+"";for([p,a]of Q=[["",I("RGY")]]){if(a==g)return p;[w,-w,-1,1].map((d,i)=>Q[b=a.map(x=>(F=y=>a.includes(y+=d)?F(y):/[-|*]/.test(m[y])?x:x+d)(x))]||=Q.push([p+"UDLR"[i],b]))}}
