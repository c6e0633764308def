package playfield.stress.fuzz;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import playfield.emulator.machine.Machine;
import playfield.emulator.state.SaveStateException;
import playfield.emulator.state.Snapshot;
import playfield.emulator.tv.VideoStandard;
import playfield.workspace.launch.Hardware;
import playfield.workspace.launch.Launch;
import playfield.workspace.launch.LaunchException;
import playfield.workspace.launch.MachineKind;
import playfield.workspace.launch.Program;

/**
 * Loads a save state. An input is tried as the file itself, as what the file holds inside its gzip, whose checksum would
 * otherwise turn nearly everything away, and as the value of one field.
 */
final class StateTarget implements Target {
    private static final int HEADER = "Playfield state\n".length() + 1;
    private static final int LARGEST_FIELD = 64;

    private final Machine machine = atari();
    private final Snapshot start = machine.snapshot();
    private final byte[] header = Arrays.copyOf(machine.saveState(), HEADER);

    private final List<byte[]> oneFieldStates = oneFieldStates();

    @Override
    public List<byte[]> seeds() throws IOException {
        return List.of(
                oneFieldStates.get(0), wrapped(oneFieldStates.get(0)), new byte[] {0, 1}, new byte[] {9, -1, -1, -1, -1
                });
    }

    @Override
    public void read(byte[] input) throws IOException {
        for (byte[] file : List.of(input, wrapped(input), wrapped(withField(input)))) {
            try {
                machine.loadState(file);
                machine.runFrameUntil(machine.cycles() + 2000);
                machine.restore(start);
            } catch (SaveStateException refused) {
                Target.require(refused.getMessage() != null, "a refusal says why");
            }
        }
    }

    /** The first byte chooses a field, and the rest are its last bytes. */
    private byte[] withField(byte[] input) {
        if (input.length == 0) {
            return input;
        }
        byte[] state =
                oneFieldStates.get((input[0] & 0xFF) % oneFieldStates.size()).clone();
        int length = Math.min(input.length - 1, Long.BYTES);
        System.arraycopy(input, 1, state, state.length - length, length);
        return state;
    }

    /** A state may leave fields out, so each small one makes a state of its own. */
    private List<byte[]> oneFieldStates() {
        byte[] file = machine.saveState();
        List<byte[]> states = new ArrayList<>();
        try (var in = new DataInputStream(new GZIPInputStream(new ByteArrayInputStream(file, HEADER, file.length)))) {
            String name = in.readUTF();
            for (int left = in.readInt(); left > 0; left--) {
                var state = new ByteArrayOutputStream();
                var out = new DataOutputStream(state);
                out.writeUTF(name);
                out.writeInt(1);
                out.writeUTF(in.readUTF());
                int length = in.readInt();
                out.writeInt(length);
                out.write(in.readNBytes(length));
                if (length <= LARGEST_FIELD) {
                    states.add(state.toByteArray());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return states;
    }

    private byte[] wrapped(byte[] content) throws IOException {
        var file = new ByteArrayOutputStream();
        file.writeBytes(header);
        try (var zipped = new GZIPOutputStream(file)) {
            zipped.write(content);
        }
        return file.toByteArray();
    }

    private static Machine atari() {
        var hardware = new Hardware(
                MachineKind.ATARI_800XL,
                null,
                VideoStandard.PAL,
                Optional.empty(),
                Optional.empty(),
                OptionalLong.empty());
        try {
            Machine atari = Launch.of(new Program.Nothing(), hardware).boot();
            atari.runUntil(2_000_000);
            return atari;
        } catch (LaunchException e) {
            throw new IllegalStateException(e);
        }
    }
}
