[s,I]=`${require("fs").readFileSync(0)}`.split`
`;t=Buffer.alloc(100);eval(s.replace(/./g,c=>"p++;|p--;|t[p]++;|t[p]--;|o+=t.slice(p,p+1);|t[p]=I.charCodeAt(i++);|for(;t[p];){|}".split`|`["><+-.,[]".indexOf(c)]||"",p=i=0,o=""));console.log(o)
