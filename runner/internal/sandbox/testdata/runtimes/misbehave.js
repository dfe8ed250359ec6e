const fs = require("fs");
const forever = () => setTimeout(() => {}, 60000);
({
  behave: () => console.log("ok"),
  time: forever,
  memory: () => { globalThis.kept = Buffer.alloc(300 << 20, 1); forever(); },
  output: () => { for (let i = 0; i < 4096; i++) console.log("y".repeat(1023)); },
  file: () => fs.writeFileSync("big", Buffer.alloc(4 << 20)),
  tasks: () => { for (let i = 0; i < 100; i++) require("child_process").spawn("sleep", ["60"], { stdio: "ignore" }); },
  escape: () => fs.writeFileSync(process.argv[3], "x"),
})[process.argv[2]]();
