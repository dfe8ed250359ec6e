isBalanced=lambda s:[s:=s.replace(p,"")for p in["()","[]","{}"]*50]>[]==[*s]
