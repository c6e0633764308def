package playfield.stress.fuzz;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;
import playfield.emulator.atari.Atari;
import playfield.emulator.elf.Elf;
import playfield.emulator.machine.Machine;
import playfield.emulator.machine.Video;
import playfield.emulator.state.SaveStateException;
import playfield.emulator.state.SaveStateFile;
import playfield.emulator.state.Snapshot;
import playfield.emulator.tv.VideoStandard;
import playfield.workspace.launch.Hardware;
import playfield.workspace.launch.Launch;
import playfield.workspace.launch.LaunchException;
import playfield.workspace.launch.MachineKind;
import playfield.workspace.launch.Program;

/**
 * Loads a save state. An input is tried as the file itself, as what the file holds inside its gzip, whose checksum would
 * otherwise turn nearly everything away, and as changes to the fields of a true state.
 */
final class StateTarget implements Target {
    private static final int HEADER = "Playfield state\n".length() + 1;
    private static final int LARGEST_FIELD = 2048;
    /** A change is a field, a place counted from its end, and a byte. */
    private static final int CHANGE = 3;

    private final Subject atari = new Subject(atari());
    private final Subject elf = new Subject(new Elf());

    @Override
    public List<byte[]> seeds() {
        return List.of(atari.changed(new byte[CHANGE]), new byte[] {0, 0, 1}, new byte[] {9, 7, -1, 20, 1, 1});
    }

    @Override
    public void read(byte[] input) throws IOException {
        atari.load(input);
        atari.load(wrapped(input));
        atari.load(atari.changed(input));
        elf.load(elf.changed(input));
    }

    private byte[] wrapped(byte[] content) throws IOException {
        var file = new ByteArrayOutputStream();
        file.write(atari.changed(new byte[0]), 0, HEADER);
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
            return Launch.of(new Program.Nothing(), hardware).boot();
        } catch (LaunchException e) {
            throw new IllegalStateException(e);
        }
    }

    private static final class Subject {
        private final Machine machine;
        private final Snapshot start;
        private final String name;
        private final List<Map.Entry<String, byte[]>> fields;

        Subject(Machine machine) {
            this.machine = machine;
            machine.runUntil(2_000_000);
            start = machine.snapshot();
            SaveStateFile saved = SaveStateFile.read(machine.saveState());
            name = saved.machine();
            fields = saved.fields().entrySet().stream()
                    .filter(field -> field.getValue().length > 0 && field.getValue().length <= LARGEST_FIELD)
                    .toList();
        }

        /** A state may leave fields out, so it holds only those that change. */
        byte[] changed(byte[] changes) {
            Map<String, byte[]> changed = new TreeMap<>();
            for (int at = 0; at + CHANGE <= changes.length; at += CHANGE) {
                var field = fields.get((changes[at] & 0xFF) % fields.size());
                byte[] bytes = changed.computeIfAbsent(
                        field.getKey(), key -> field.getValue().clone());
                bytes[bytes.length - 1 - (changes[at + 1] & 0xFF) % bytes.length] = changes[at + 2];
            }
            return SaveStateFile.write(name, state -> changed.forEach(state::shared));
        }

        void load(byte[] file) {
            try {
                machine.loadState(file);
            } catch (SaveStateException refused) {
                Target.require(refused.getMessage() != null, "a refusal says why");
                return;
            }
            try {
                inspect();
                machine.step();
                inspect();
                machine.runFrame();
                inspect();
            } finally {
                machine.restore(start);
            }
        }

        private void inspect() {
            Video video = machine.video().orElseThrow();
            video.textRows();
            video.copyPartialFrame(new byte[video.width() * video.height()]);
            if (machine instanceof Atari on) {
                on.anticState();
                on.gtiaState();
                on.pokeyState();
                on.sound().orElseThrow().takeSamples();
            }
        }
    }
}
