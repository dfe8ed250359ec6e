console.log("console.log()")
