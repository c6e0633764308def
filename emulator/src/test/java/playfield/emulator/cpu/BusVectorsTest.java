package playfield.emulator.cpu;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playfield.emulator.OutsideFiles;
import playfield.emulator.bare.BareMachine;
import playfield.emulator.machine.Observer;

/** The single-instruction vectors of Thomas Harte et al.: registers, memory and every bus cycle. */
class BusVectorsTest {
    private static final List<String> REGISTERS = List.of("pc", "s", "a", "x", "y", "p");
    private static final int REAL_FLAGS = 0xCF;

    private record Access(int address, int value, String kind) {}

    @ParameterizedTest
    @CsvSource({"NMOS_6502, 6502, 23732", "CMOS_65SC02, wdc65c02, 22100"})
    void everyVectorThatApplies(CpuModel model, String file, int expectedCount) throws IOException {
        var machine = new BareMachine(model);
        var wrong = new ArrayList<String>();
        int count = 0;
        try (var in = Files.newInputStream(OutsideFiles.shared("data/cpu/" + file + ".jsonl.gz"));
                var lines =
                        new BufferedReader(new InputStreamReader(new GZIPInputStream(in), StandardCharsets.UTF_8))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                JsonObject vector = JsonParser.parseString(line).getAsJsonObject();
                int opcode = Integer.parseInt(vector.get("name").getAsString().substring(0, 2), 16);
                // The 65SC02 lacks the bit instructions of the chip that the vectors describe.
                if (model == CpuModel.NMOS_6502 || (opcode & 7) != 7) {
                    count++;
                    if (!passes(machine, vector, model == CpuModel.CMOS_65SC02 ? opcode : -1)) {
                        wrong.add(vector.get("name").getAsString());
                    }
                }
            }
        }
        assertThat(wrong).isEmpty();
        assertThat(count).isEqualTo(expectedCount);
    }

    /** An instruction that nobody watches takes its bytes at once, and must come to the same. */
    private static boolean passes(BareMachine machine, JsonObject vector, int cmosOpcode) {
        JsonArray cycles = vector.getAsJsonArray("cycles");
        prepare(machine, vector);
        boolean passesWatched =
                sameCycles(step(machine), cycles, doubtfulCycle(cmosOpcode)) && endsRight(machine, vector);
        prepare(machine, vector);
        machine.setObserver(null);
        long start = machine.cycles();
        machine.step();
        return passesWatched && machine.cycles() - start == cycles.size() && endsRight(machine, vector);
    }

    private static void prepare(BareMachine machine, JsonObject vector) {
        JsonObject before = vector.getAsJsonObject("initial");
        JsonObject after = vector.getAsJsonObject("final");
        after.getAsJsonArray("ram").forEach(cell -> machine.poke(number(cell, 0), ~number(cell, 1)));
        before.getAsJsonArray("ram").forEach(cell -> machine.poke(number(cell, 0), number(cell, 1)));
        REGISTERS.forEach(name -> machine.setRegister(name, before.get(name).getAsInt()));
    }

    private static boolean endsRight(BareMachine machine, JsonObject vector) {
        JsonObject after = vector.getAsJsonObject("final");
        return REGISTERS.stream().allMatch(name -> {
                    int difference = machine.register(name) ^ after.get(name).getAsInt();
                    return (name.equals("p") ? difference & REAL_FLAGS : difference) == 0;
                })
                && after.getAsJsonArray("ram").asList().stream()
                        .allMatch(cell -> machine.peek(number(cell, 0)) == number(cell, 1));
    }

    private static List<Access> step(BareMachine machine) {
        var accesses = new ArrayList<Access>();
        machine.setObserver(new Observer() {
            @Override
            public void read(long cycle, int address, int value) {
                accesses.add(new Access(address, value, "read"));
            }

            @Override
            public void write(long cycle, int address, int value) {
                accesses.add(new Access(address, value, "write"));
            }
        });
        machine.step();
        return accesses;
    }

    /** The dummy read whose address the vectors' own errata disown, or -1. */
    private static int doubtfulCycle(int cmosOpcode) {
        if (cmosOpcode == 0x69 || cmosOpcode == 0xE9) {
            return 2;
        }
        if (cmosOpcode == 0x91) {
            return 4;
        }
        return Set.of(0x99, 0x9D, 0x9E, 0xDE, 0xFE, 0xDC, 0xFC).contains(cmosOpcode) ? 3 : -1;
    }

    private static boolean sameCycles(List<Access> accesses, JsonArray cycles, int doubtful) {
        boolean same = accesses.size() == cycles.size();
        for (int i = 0; same && i < accesses.size(); i++) {
            JsonElement cycle = cycles.get(i);
            String kind = cycle.getAsJsonArray().get(2).getAsString();
            same = i == doubtful
                    ? accesses.get(i).kind().equals(kind)
                    : accesses.get(i).equals(new Access(number(cycle, 0), number(cycle, 1), kind));
        }
        return same;
    }

    private static int number(JsonElement array, int index) {
        return array.getAsJsonArray().get(index).getAsInt();
    }
}
