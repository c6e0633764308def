import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import playfield.emulator.atari.Atari;
import playfield.emulator.atari.AtariConfig;
import playfield.emulator.atari.AtariModel;
import playfield.emulator.atari.Rom;
import playfield.emulator.cpu.CpuModel;
import playfield.emulator.machine.Stop;
import playfield.emulator.media.MediaException;
import playfield.emulator.media.Medium;
import playfield.emulator.state.Snapshot;
import playfield.emulator.tv.VideoStandard;

/** Times programs on the whole machine and on a peer, in turn. docs/performance.md gives the command. */
public final class EmulatorSpeed {
    private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();
    private static final Pattern SPEED = Pattern.compile("([0-9.]+) frames/s");
    private static final int FIRST_FRAME = 600;
    private static final int FRAMES = 500;
    private static final int WARM_UP_ROUNDS = 6;
    private static final int ROUNDS = 5;

    private final Path file;
    private final Atari atari;
    private final Snapshot start;
    private double ours;
    private double theirs;

    private EmulatorSpeed(Path file) throws IOException, MediaException {
        this.file = file;
        atari = new Atari(new AtariConfig(AtariModel.ATARI_130XE, VideoStandard.PAL, CpuModel.NMOS_6502, Rom.builtIn()));
        atari.insert(Medium.open(file.toString(), Files.readAllBytes(file)));
        runTo(FIRST_FRAME);
        start = atari.snapshot();
    }

    public static void main(String[] arguments) throws IOException, MediaException {
        if (arguments.length < 2) {
            System.err.println("usage: EmulatorSpeed PEER PROGRAM...");
            System.exit(2);
        }
        List<EmulatorSpeed> programs = new ArrayList<>();
        for (int i = 1; i < arguments.length; i++) {
            programs.add(new EmulatorSpeed(Path.of(arguments[i])));
        }
        for (int round = 0; round < WARM_UP_ROUNDS; round++) {
            programs.forEach(EmulatorSpeed::timeOurs);
        }
        for (int round = 0; round < ROUNDS; round++) {
            for (EmulatorSpeed program : programs) {
                program.ours = Math.max(program.ours, program.timeOurs());
                program.theirs = Math.max(program.theirs, program.timePeer(arguments[0]));
            }
        }
        print(programs);
    }

    private static void print(List<EmulatorSpeed> programs) {
        System.out.printf("%-32s %9s %9s %6s%n", "Frames a second", "Playfield", "peer", "ratio");
        double logs = 0;
        for (EmulatorSpeed each : programs) {
            double ratio = each.ours / each.theirs;
            logs += Math.log(ratio);
            System.out.printf("%-32s %9.0f %9.0f %6.2f%n", each.file.getFileName(), each.ours, each.theirs, ratio);
        }
        System.out.printf("%-52s %6.2f%n", "Geometric mean", Math.exp(logs / programs.size()));
    }

    private double timeOurs() {
        atari.restore(start);
        long before = CLOCK.getCurrentThreadCpuTime();
        runTo(FIRST_FRAME + FRAMES);
        return FRAMES * 1e9 / (CLOCK.getCurrentThreadCpuTime() - before);
    }

    private void runTo(int frame) {
        while (atari.frames() < frame) {
            if (atari.runFrame() == Stop.JAMMED) {
                throw new IllegalStateException(file + " jams the CPU");
            }
            atari.sound().orElseThrow().takeSamples();
        }
    }

    private double timePeer(String peer) throws IOException {
        Process process = new ProcessBuilder(peer, file.toString(), "--warm", "" + FIRST_FRAME, "--frames", "" + FRAMES)
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        Matcher speed = SPEED.matcher(output);
        if (!speed.find()) {
            throw new IOException(peer + " printed no speed: " + output);
        }
        return Double.parseDouble(speed.group(1));
    }
}
