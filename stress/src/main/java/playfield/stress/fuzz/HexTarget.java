package playfield.stress.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playfield.workspace.launch.Hardware;
import playfield.workspace.launch.Launch;
import playfield.workspace.launch.LaunchException;
import playfield.workspace.launch.Program;

/** Boots Intel hex and S-records. A record that ends in {@code ??} gets its checksum, which chance would seldom find. */
final class HexTarget implements Target {
    @Override
    public List<byte[]> seeds() {
        return Stream.of(
                        ":03200000A90060??\n:02FFFC000020??\n:00000001FF\n",
                        ":020000040000??\r\n:020000020100??\r\n:01000000EA??\r\n:0400000300001000??\r\n:0400000500001000??\r\n:00000001FF",
                        "S0030000??\nS1062000A90060??\nS5030001??\nS9032000??\n",
                        "S205002000EA??\nS30600002001EA??\nS604000002??\nS70500002000??\n")
                .map(text -> text.getBytes(UTF_8))
                .toList();
    }

    @Override
    public void read(byte[] input) throws IOException {
        String text = Stream.of(new String(input, UTF_8).split("\n", -1))
                .map(HexTarget::summed)
                .collect(Collectors.joining("\n"));
        var file = Scratch.file("a.hex", text.getBytes(UTF_8));
        try {
            Program program = input.length % 2 == 0 ? Program.open(file) : Program.open(file, 0xFF00);
            Launch.of(program, Hardware.DEFAULT).boot();
        } catch (LaunchException refused) {
            Target.require(refused.getMessage() != null, "a refusal says why");
        }
    }

    private static String summed(String line) {
        int end = line.indexOf("??");
        boolean intel = line.startsWith(":");
        int sum = 0;
        for (int at = intel ? 1 : 2; at + 1 < end; at += 2) {
            sum += Character.digit(line.charAt(at), 16) * 16 + Character.digit(line.charAt(at + 1), 16);
        }
        return line.replace("??", HexFormat.of().toHexDigits((byte) (intel ? -sum : ~sum)));
    }
}
