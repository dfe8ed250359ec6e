using System;
using System.IO;
using System.Threading;

class Misbehave {
    static void Main(string[] args) {
        switch (args[0]) {
            case "behave": Console.WriteLine("ok"); break;
            case "time": Thread.Sleep(60000); break;
            case "memory": var kept = new byte[300 << 20]; for (int i = 0; i < kept.Length; i += 4096) kept[i] = 1; break;
            case "output": Console.Write(new string('y', 4 << 20)); break;
            case "file": File.WriteAllBytes("big", new byte[4 << 20]); break;
            case "tasks": for (int i = 0; i < 100; i++) new Thread(() => Thread.Sleep(60000)).Start(); break;
            case "escape": File.WriteAllText(args[1], "x"); break;
        }
    }
}
