encode=s=>s.replace(/(.)\1+/g,(r,c)=>r.length+c)
