isBalanced=f=s=>s==(s=s.replace(/\(\)|\[]|{}/,""))?!s:f(s)
