m=require("fs").readFileSync(0);w=~m.indexOf(10);(f=(p,s)=>m[p]>35&&[w,-w,-1,m[m[p]-69||console.log(s),p]=1].map((d,i)=>f(p+d,s+"UDLR"[i])))(m.indexOf(83),"")
