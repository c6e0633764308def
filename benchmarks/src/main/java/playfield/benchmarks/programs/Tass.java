package playfield.benchmarks.programs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import playfield.assembler.machine.Target;
import playfield.assembler.result.Build;
import playfield.assembler.result.Segment;

/** Rewrites a {@link Game} for 64tass. Its Temporaries get the addresses that a programmer would pick. */
public final class Tass {
    /** Where the first byte of 64tass's output belongs. */
    private static final int ORIGIN = 0x2000;

    private static final List<Map.Entry<String, String>> REWRITES = List.of(
            Map.entry("(?s)\\.section zeropage\n(.*?)\\.ends", ".virtual \\$80\n$1.endv"),
            Map.entry("(?m)^\\.(export|section|ends)\\b.*", ""),
            Map.entry("(?m)^\\.proc (\\w+)", "$1 .block"),
            Map.entry("(?m)^\\.macro (\\w+)", "$1 .macro"),
            Map.entry("\\.endp", ".bend"),
            Map.entry("\\.res", ".fill"),
            Map.entry("\\.ztemp 2", "= \\$85"),
            Map.entry("\\.ztemp 1", "= \\$87"),
            Map.entry("\\.byte \"", ".text \""),
            Map.entry("@", ""),
            Map.entry(" j(cc|pl|ne) ", " b$1 "),
            Map.entry("(?m)(?<=(?:lda|sta) |#[<>])(total|amount|place|value)\\b", "\\\\$1"));

    private Tass() {}

    /** Whether 64tass's output is a build's bytes, with zeros where the build only reserves memory. */
    public static boolean isSame(byte[] output, Build build) {
        var image = new byte[Target.MEMORY_SIZE];
        int end = ORIGIN;
        for (Segment segment : build.segments()) {
            segment.bytes().copyInto(image, segment.address());
            end = Math.max(end, segment.address() + segment.bytes().size());
        }
        return build.succeeded() && Arrays.equals(output, Arrays.copyOfRange(image, ORIGIN, end));
    }

    /** Writes the files into a new folder, and gives the arguments with which 64tass builds them. */
    public static List<String> write(Sources game, Path folder, Path output) throws IOException {
        Files.createDirectories(folder);
        var root = new StringBuilder("* = " + ORIGIN + "\n");
        for (Map.Entry<String, String> module : game.modules().entrySet()) {
            String text = module.getValue();
            for (Map.Entry<String, String> rewrite : REWRITES) {
                text = text.replaceAll(rewrite.getKey(), rewrite.getValue());
            }
            Files.writeString(folder.resolve(module.getKey() + ".s"), text);
            root.append(".include \"").append(module.getKey()).append(".s\"\n");
        }
        Path file = Files.writeString(folder.resolve("game.s"), root);
        return List.of("--quiet", "--nostart", "--case-sensitive", "-o", output.toString(), file.toString());
    }
}
