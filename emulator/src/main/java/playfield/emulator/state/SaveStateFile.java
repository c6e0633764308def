package playfield.emulator.state;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * The save-state format: a signature and a version byte, then, gzipped, the machine's name and its fields by name.
 * Unknown fields are ignored and missing ones left alone, so fields can be added without a new version.
 */
public final class SaveStateFile {
    private static final byte[] SIGNATURE = "Playfield state\n".getBytes(StandardCharsets.US_ASCII);
    private static final int VERSION = 1;
    private static final int MAX_BYTES = 64 << 20;
    private static final int MAX_FIELDS = 100_000;

    private final String machine;
    private final Map<String, byte[]> fields;

    private SaveStateFile(String machine, Map<String, byte[]> fields) {
        this.machine = machine;
        this.fields = fields;
    }

    /** The state of {@code root}, which is the machine of that name, as a file. */
    public static byte[] write(String machine, Stateful root) {
        var fields = new TreeMap<String, byte[]>();
        root.exchange(new NamedFields(fields, false));
        var file = new ByteArrayOutputStream();
        file.writeBytes(SIGNATURE);
        file.write(VERSION);
        try (var out = new DataOutputStream(new GZIPOutputStream(file))) {
            out.writeUTF(machine);
            out.writeInt(fields.size());
            for (var field : fields.entrySet()) {
                out.writeUTF(field.getKey());
                out.writeInt(field.getValue().length);
                out.write(field.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }

    /** Reads a file, or throws {@link SaveStateException}. */
    public static SaveStateFile read(byte[] file) {
        int body = SIGNATURE.length + 1;
        if (file.length < body || !Arrays.equals(file, 0, SIGNATURE.length, SIGNATURE, 0, SIGNATURE.length)) {
            throw new SaveStateException("this is not a Playfield save state");
        }
        int version = file[SIGNATURE.length] & 0xFF;
        if (version > VERSION) {
            throw new SaveStateException("the save state has version " + version + ", which needs a newer Playfield");
        }
        try (var zipped = new GZIPInputStream(new ByteArrayInputStream(file, body, file.length - body))) {
            byte[] content = zipped.readNBytes(MAX_BYTES + 1);
            if (content.length > MAX_BYTES) {
                throw new SaveStateException("the save state holds more than the limit of 64 MB");
            }
            return parse(new DataInputStream(new ByteArrayInputStream(content)));
        } catch (IOException e) {
            throw new SaveStateException("the save state is damaged or cut short", e);
        }
    }

    private static SaveStateFile parse(DataInputStream in) throws IOException {
        String machine = in.readUTF();
        var fields = new TreeMap<String, byte[]>();
        for (int left = checkedCount(in.readInt(), MAX_FIELDS); left > 0; left--) {
            String name = in.readUTF();
            fields.put(name, in.readNBytes(checkedCount(in.readInt(), in.available())));
        }
        return new SaveStateFile(machine, fields);
    }

    private static int checkedCount(int count, int most) throws IOException {
        if (count < 0 || count > most) {
            throw new IOException("impossible count " + count);
        }
        return count;
    }

    /** The name of the machine that was saved, such as {@code 130XE PAL 6502}. */
    public String machine() {
        return machine;
    }

    /** Each field's big-endian bytes, which nobody may change, by its dotted name. */
    public Map<String, byte[]> fields() {
        return Collections.unmodifiableMap(fields);
    }

    public void restoreTo(Stateful root) {
        root.exchange(new NamedFields(fields, true));
    }
}
