for([s,n]=`${require("fs").readFileSync(0)}`.split` `;n--;s=s.replace(/(.)\1*/g,(r,d)=>r.length+d))console.log(s)
