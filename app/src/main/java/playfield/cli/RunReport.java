package playfield.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import playfield.assembler.machine.Range;
import playfield.assembler.source.Notation;
import playfield.emulator.machine.Machine;
import playfield.emulator.machine.Register;
import playfield.workspace.batch.Outcome;
import playfield.workspace.capture.Screenshot;
import playfield.workspace.debug.SourceMap;

/** The options of {@code run} that show how the machine was left. */
final class RunReport {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();
    private static final int BYTES_PER_ROW = 16;

    @Option(names = "--dump", paramLabel = "FIRST:LAST", description = "Print memory, both ends included; may repeat.")
    private List<String> dumps = new ArrayList<>();

    @Option(names = "--screen-text", description = "Print the text rows of the last frame.")
    private boolean screenText;

    @Option(names = "--screenshot", paramLabel = "FILE", description = "Write the last whole frame as an indexed PNG.")
    private @Nullable Path screenshot;

    @Option(names = "--stats", description = "Print the registers, the counts and the speed.")
    private boolean stats;

    @Nullable
    Path screenshot() {
        return screenshot;
    }

    List<Range> dumps(Subcommand command, SourceMap source) {
        List<Range> ranges = new ArrayList<>();
        for (String dump : dumps) {
            int colon = dump.indexOf(':');
            if (colon < 0) {
                throw command.misuse("--dump takes FIRST:LAST, not `" + dump + "`");
            }
            int first = command.address("--dump", dump.substring(0, colon), source);
            int last = command.address("--dump", dump.substring(colon + 1), source);
            if (last < first) {
                throw command.misuse("--dump `" + dump + "` ends before it starts");
            }
            ranges.add(new Range(first, last));
        }
        return ranges;
    }

    void print(Subcommand command, Machine machine, List<Range> ranges, Outcome outcome) throws CommandFailure {
        PrintWriter out = command.out();
        ranges.forEach(range -> dump(out, machine, range));
        if (screenText) {
            machine.video().orElseThrow().textRows().forEach(row -> out.println(row.stripTrailing()));
        }
        if (stats) {
            stats(out, machine, outcome);
        }
        if (screenshot != null) {
            command.write(screenshot, Screenshot.png(machine.video().orElseThrow()));
        }
    }

    private static void dump(PrintWriter out, Machine machine, Range range) {
        for (int row = range.first(); row <= range.last(); row += BYTES_PER_ROW) {
            var line = new StringBuilder(HEX.toHexDigits(row, 4)).append(':');
            for (int address = row; address <= Math.min(row + BYTES_PER_ROW - 1, range.last()); address++) {
                line.append(' ').append(HEX.toHexDigits(machine.peek(address), 2));
            }
            out.println(line);
        }
    }

    private static void stats(PrintWriter out, Machine machine, Outcome outcome) {
        for (Register register : machine.registers()) {
            out.println(register.name() + ": " + Notation.hex(machine.register(register.name()), register.digits()));
        }
        out.println("instructions: " + outcome.instructions());
        out.println("cycles: " + outcome.cycles());
        out.println("frames: " + outcome.frames());
        out.println(String.format(Locale.ROOT, "frames/s: %.1f", outcome.framesPerSecond()));
    }
}
