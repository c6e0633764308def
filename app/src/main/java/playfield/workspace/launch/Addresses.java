package playfield.workspace.launch;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import playfield.assembler.finding.Spelling;
import playfield.assembler.machine.Target;
import playfield.assembler.result.Build;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;

/** Addresses as a user gives them. */
public final class Addresses {
    private static final Pattern NUMBER = Pattern.compile("(?:\\$|0[xX])(\\p{XDigit}{1,15})|(\\d{1,18})");

    private Addresses() {}

    /** Reads {@code $2000}, {@code 0x2000}, {@code 8192}, or a symbol of the build. */
    public static int parse(String text, Optional<Build> build) throws LaunchException {
        Matcher number = NUMBER.matcher(text);
        long value;
        if (number.matches()) {
            value = number.group(1) != null ? Long.parseLong(number.group(1), 16) : Long.parseLong(text);
        } else if (build.isPresent()) {
            value = valueOf(text, build.get());
        } else {
            throw new LaunchException("`" + text + "` is not a number, and there are no symbols to look it up in");
        }
        if (value < 0 || value >= Target.MEMORY_SIZE) {
            throw new LaunchException("`" + text + "` is outside $0000 to $FFFF");
        }
        return (int) value;
    }

    /** The start of the placed Proc whose text holds a line. */
    public static OptionalInt procAt(Build build, SourceId file, int line) {
        return build.layout().sections().stream()
                .filter(section -> section.kind() == SectionInfo.Kind.PROC && section.isPlaced())
                .filter(proc -> holds(proc.extent(), file, line))
                .mapToInt(SectionInfo::address)
                .findFirst();
    }

    private static boolean holds(Span span, SourceId file, int line) {
        return span.file().id().equals(file) && span.line() <= line && line <= span.lastLine();
    }

    private static long valueOf(String name, Build build) throws LaunchException {
        List<SymbolInfo> found = build.symbols().named(name);
        if (found.isEmpty()) {
            String meant = Spelling.nearest(
                    name, build.symbols().all().stream().map(SymbolInfo::name).toList());
            throw new LaunchException("`" + name + "` is neither a number nor a symbol of the program"
                    + (meant == null ? "" : "; did you mean `" + meant + "`?"));
        }
        if (found.size() > 1) {
            throw new LaunchException("`" + name + "` could be "
                    + found.stream().map(SymbolInfo::fullName).collect(Collectors.joining(" or ")));
        }
        return found.get(0)
                .value()
                .orElseThrow(() -> new LaunchException(
                        "`" + name + "` has no address in this build; a Section that nothing uses is dropped"));
    }
}
