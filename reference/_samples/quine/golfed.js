(f=_=>console.log(`(f=${f})()`))()
