package playfield.workspace.imported;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Finding;

/** Turns what MADS, ca65, cc65 and ld65 print into findings. */
final class ToolMessages {
    private static final int MOST_FINDINGS = 500;
    private static final int LONGEST_LINE = 1000;
    private static final int LINES_QUOTED = 12;
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;]*m");

    /** {@code a.asm (4) ERROR: text}, {@code a.s(4): Error: text}, {@code a.s:4: Error: text} or {@code ld65: Error: text}. */
    private static final Pattern MESSAGE = Pattern.compile(
            "(?:ld65(?:\\.exe)?: )?(.*?)(?: ?\\((\\d{1,7})\\)|:(\\d{1,7})(?::\\d+)?)?:? (error|fatal|warning): *(.*)",
            Pattern.CASE_INSENSITIVE);

    private static final Pattern UNRESOLVED = Pattern.compile("(Unresolved external .*) referenced in:");
    private static final Pattern REFERENCE = Pattern.compile(" +(.+?)[(:](\\d{1,7})\\)?");

    private ToolMessages() {}

    /** The exit status alone decides whether the build has failed. */
    static List<Finding> read(String output, int status, Path folder) {
        var sources = new Sources(folder);
        List<String> lines = COLOUR.matcher(output)
                .replaceAll("")
                .lines()
                .filter(line -> !line.isBlank())
                .map(line -> line.substring(0, Math.min(line.length(), LONGEST_LINE)))
                .toList();
        Code error = status == 0 ? Code.TOOL_WARNING : Code.TOOL_ERROR;
        Set<Finding> findings = new LinkedHashSet<>();
        String unresolved = "";
        for (int i = 0; i < lines.size() && findings.size() < MOST_FINDINGS; i++) {
            Matcher message = MESSAGE.matcher(lines.get(i));
            Matcher reference = REFERENCE.matcher(lines.get(i));
            Matcher heading = UNRESOLVED.matcher(lines.get(i));
            if (!unresolved.isEmpty() && reference.matches()) {
                findings.add(finding(error, unresolved, reference.group(1), reference.group(2), sources));
                continue;
            }
            unresolved = heading.matches() ? heading.group(1) : "";
            if (message.matches()) {
                findings.add(finding(
                        message.group(4).equalsIgnoreCase("warning") ? Code.TOOL_WARNING : error,
                        message.group(5),
                        message.group(1).strip(),
                        message.group(2) != null ? message.group(2) : message.group(3),
                        sources));
            }
        }
        if (status != 0 && findings.stream().noneMatch(Finding::isError)) {
            findings.add(failure(status, lines));
        }
        return List.copyOf(findings);
    }

    private static Finding finding(Code code, String text, String file, @Nullable String line, Sources sources) {
        if (line == null) {
            return Sources.finding(code, file + ": " + text, null);
        }
        return sources.find(file)
                .map(found -> Sources.finding(code, text, Sources.line(found, Integer.parseInt(line))))
                .orElseGet(() -> Sources.finding(code, file + ":" + line + ": " + text, null));
    }

    private static Finding failure(int status, List<String> lines) {
        Finding failure = Sources.finding(
                Code.TOOL_ERROR,
                "the build command ended with status " + status
                        + (lines.isEmpty() ? "" : ": " + lines.get(lines.size() - 1)),
                null);
        for (String line : lines.subList(Math.max(0, lines.size() - LINES_QUOTED), lines.size())) {
            failure = failure.withNote(new Finding.Note(line, null));
        }
        return failure;
    }
}
