package playfield.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;

/** The program's entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        var out = new PrintWriter(System.out, false, StandardCharsets.UTF_8);
        out.println("playfield " + Main.class.getPackage().getImplementationVersion());
        out.flush();
    }
}
