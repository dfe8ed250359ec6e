for(r=[1],n=require("fs").readFileSync(0);n--;r=[...r,p=0].map(x=>p+(p=x)))console.log(...r)
