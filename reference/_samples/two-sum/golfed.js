twoSum=(a,t)=>[a.findIndex((x,i)=>i<(j=a.lastIndexOf(t-x))),j]
