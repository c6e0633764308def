package playfield.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import playfield.workspace.files.AtomicFile;

/** A file's bytes, and its text as the editor holds it: no byte-order mark, and a line feed between lines. */
public final class TextFile {
    public static final TextFile EMPTY = new TextFile(new byte[0], UTF_8);

    private static final int MAX_BYTES = 16 << 20;
    private static final int MAX_LINE = 20_000;
    private static final int MAX_LINES = 300_000;
    private static final String TOO_LARGE = "it is larger than " + (MAX_BYTES >> 20) + " MB";
    private static final String BOM = "\uFEFF";
    private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");

    private final byte[] bytes;
    private final Charset charset;
    private final String decoded;
    private final String text;

    private TextFile(byte[] bytes, Charset charset) {
        this.bytes = bytes;
        this.charset = charset;
        decoded = new String(bytes, charset);
        text = decoded.substring(bom().length()).replace("\r\n", "\n").replace('\r', '\n');
    }

    /** Reads a file, refusing one that is too large to edit. */
    public static TextFile read(Path file, Charset charset) throws IOException {
        return readAnyLines(file, charset).editable();
    }

    /** Why a text is too large to edit, if it is. */
    public static Optional<String> objection(String text) {
        if (text.length() > MAX_BYTES) {
            return Optional.of(TOO_LARGE);
        }
        if (text.lines().count() > MAX_LINES) {
            return Optional.of("it has more than " + MAX_LINES + " lines");
        }
        return text.lines()
                .filter(line -> line.length() > MAX_LINE)
                .findFirst()
                .map(line -> "it has a line of more than " + MAX_LINE + " characters");
    }

    static TextFile readAnyLines(Path file, Charset charset) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException("it is not a file");
        }
        if (Files.size(file) > MAX_BYTES) {
            throw new IOException(TOO_LARGE);
        }
        return new TextFile(Files.readAllBytes(file), charset);
    }

    TextFile editable() throws IOException {
        Optional<String> objection = objection(text);
        if (objection.isPresent()) {
            throw new IOException(objection.get());
        }
        return this;
    }

    public String text() {
        return text;
    }

    public Charset charset() {
        return charset;
    }

    /** Whether the bytes are text in this encoding, so that saving would damage none of them. */
    public boolean isSound() {
        return decoded.indexOf('\0') < 0 && Arrays.equals(decoded.getBytes(charset), bytes);
    }

    /** The same bytes, taken to be in another encoding. */
    public TextFile readAs(Charset other) {
        return new TextFile(bytes, other);
    }

    /** The same text, stored as UTF-8. */
    public TextFile asUtf8() {
        return new TextFile(decoded.getBytes(UTF_8), UTF_8);
    }

    /** Equal for two files just when their bytes are equal. */
    public String fingerprint() {
        return UUID.nameUUIDFromBytes(bytes).toString();
    }

    /** New text in this file's encoding, with its byte-order mark and its line endings. */
    public TextFile withText(String edited) throws IOException {
        String stored = bom() + withLineEndings(edited);
        if (!charset.newEncoder().canEncode(stored)) {
            throw new IOException("it holds a character that " + charset.name() + " lacks");
        }
        return new TextFile(stored.getBytes(charset), charset);
    }

    public void write(Path file) throws IOException {
        AtomicFile.write(file, bytes);
    }

    /** The name of the usual line ending: LF, CRLF or CR. */
    public String lineEndingName() {
        return usualEnding().replace("\r", "CR").replace("\n", "LF");
    }

    private String bom() {
        return decoded.startsWith(BOM) ? BOM : "";
    }

    private String usualEnding() {
        if (decoded.indexOf('\r') < 0) {
            return "\n";
        }
        Map<String, Long> counts = LINE_END.matcher(decoded)
                .results()
                .collect(Collectors.groupingBy(MatchResult::group, TreeMap::new, Collectors.counting()));
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    /** A line that was there before keeps its own ending, so that a file of mixed endings shows no false changes. */
    private String withLineEndings(String edited) {
        if (decoded.indexOf('\r') < 0) {
            return edited;
        }
        Map<String, Deque<String>> endings = new HashMap<>();
        int start = bom().length();
        for (Matcher end = LINE_END.matcher(decoded); end.find(); start = end.end()) {
            endings.computeIfAbsent(decoded.substring(start, end.start()), line -> new ArrayDeque<>())
                    .add(end.group());
        }
        String usual = usualEnding();
        String[] lines = edited.split("\n", -1);
        var out = new StringBuilder(lines[0]);
        for (int i = 1; i < lines.length; i++) {
            Deque<String> own = endings.get(lines[i - 1]);
            String ending = own == null || own.isEmpty() ? usual : own.remove();
            // A lone CR and the LF of an empty line after it would read back as one CRLF.
            boolean joins = ending.equals("\n") && !out.isEmpty() && out.charAt(out.length() - 1) == '\r';
            out.append(joins ? "\r" : ending).append(lines[i]);
        }
        return out.toString();
    }
}
