[w,h]=`${require("fs").readFileSync(0)}`.split` `;f=(w,h,x,y)=>y?+w+f(h-1,w,y-1,w-x-1):x+1;for(y=0;y<h;y++,console.log(s))for(s="",x=0;x<w;)s+=`${f(w,h,x++,y)} `.padStart(`${w*h} `.length)
