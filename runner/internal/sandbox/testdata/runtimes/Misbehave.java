import java.nio.file.*;

public class Misbehave {
    public static void main(String[] args) throws Exception {
        switch (args[0]) {
            case "behave": System.out.println("ok"); break;
            case "time": rest(); break;
            case "memory": java.util.Arrays.fill(new byte[300 << 20], (byte) 1); break;
            case "output": System.out.write(new byte[4 << 20]); break;
            case "file": Files.write(Paths.get("big"), new byte[4 << 20]); break;
            case "tasks": for (int i = 0; i < 100; i++) new Thread(Misbehave::rest).start(); break;
            case "escape": Files.write(Paths.get(args[1]), new byte[1]); break;
        }
    }

    static void rest() {
        try { Thread.sleep(60000); } catch (InterruptedException e) { }
    }
}
