package playfield.assembler.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import playfield.assembler.finding.Code;

/**
 * The messages between the assembler and the process that runs its scripts. The assembler sends a script, answers each
 * request for a file, and gets an outcome.
 */
final class Wire {
    private final DataInputStream in;
    private final DataOutputStream out;

    Wire(InputStream in, OutputStream out) {
        this.in = new DataInputStream(new BufferedInputStream(in));
        this.out = new DataOutputStream(new BufferedOutputStream(out));
    }

    /** Has the other end run a script. */
    Outcome ask(Script script, Function<Path, Scripts.Reading> files) throws IOException {
        write(
                script.project().toString(),
                script.folder().toString(),
                script.file().toString());
        out.writeInt(script.arguments().size());
        for (Map.Entry<String, Object> argument : script.arguments().entrySet()) {
            Object value = argument.getValue();
            write(argument.getKey(), value.getClass().getSimpleName(), value.toString());
        }
        out.flush();
        while (in.readBoolean()) {
            Scripts.Reading reading = files.apply(Path.of(readText()));
            write(reading.bytes().toArray());
            write(reading.fault());
            out.flush();
        }
        String text = readText();
        List<Outcome.Remark> remarks = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            remarks.add(
                    new Outcome.Remark(Code.valueOf(readText()), readText(), readText(), in.readInt(), in.readInt()));
        }
        return new Outcome(text, remarks);
    }

    Script awaitScript() throws IOException {
        var script = new Script(Path.of(readText()), Path.of(readText()), Path.of(readText()), new LinkedHashMap<>());
        for (int left = in.readInt(); left > 0; left--) {
            String name = readText();
            Object value =
                    switch (readText()) {
                        case "Long" -> Long.valueOf(readText());
                        case "Boolean" -> Boolean.valueOf(readText());
                        default -> readText();
                    };
            script.arguments().put(name, value);
        }
        return script;
    }

    byte[] askForFile(Path path) throws IOException {
        out.writeBoolean(true);
        write(path.toString());
        out.flush();
        byte[] bytes = readBytes();
        String fault = readText();
        if (!fault.isEmpty()) {
            throw new IOException(fault);
        }
        return bytes;
    }

    void answer(Outcome outcome) throws IOException {
        out.writeBoolean(false);
        write(outcome.text());
        out.writeInt(outcome.remarks().size());
        for (Outcome.Remark remark : outcome.remarks()) {
            write(remark.code().name(), remark.message(), remark.script());
            out.writeInt(remark.line());
            out.writeInt(remark.column());
        }
        out.flush();
    }

    private void write(String... texts) throws IOException {
        for (String text : texts) {
            write(text.getBytes(UTF_8));
        }
    }

    private void write(byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private String readText() throws IOException {
        return new String(readBytes(), UTF_8);
    }

    private byte[] readBytes() throws IOException {
        return in.readNBytes(in.readInt());
    }
}
