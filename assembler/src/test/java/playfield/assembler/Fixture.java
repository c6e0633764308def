package playfield.assembler;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import playfield.assembler.finding.Finding;
import playfield.assembler.finding.FindingRenderer;
import playfield.assembler.report.MapText;
import playfield.assembler.result.Build;
import playfield.assembler.source.Span;

/**
 * One case of a fixture file under {@code src/test/resources}.
 *
 * <p>A line {@code === TITLE} starts a case and its {@code main.asm}, and {@code --- NAME} starts another file. The part
 * {@code --- bytes} is the output in hex, and {@code --- map} holds lines of the map, spacing aside. A line that ends
 * in {@code ;! CODE...} must raise those findings, the title standing for those without a place; no other is allowed.
 */
public record Fixture(String title, Sources sources, List<String> findings, Optional<String> bytes, List<String> map) {
    private static final String MARK = " ;! ";

    /** Every case of every file in a folder of the test resources. */
    public static List<Fixture> in(String folder) throws IOException {
        List<Fixture> fixtures = new ArrayList<>();
        try (Stream<Path> files =
                Files.list(Path.of(System.getProperty("playfield.root"), "assembler/src/test/resources", folder))) {
            for (Path file : files.sorted().toList()) {
                for (String text : Files.readString(file).split("(?m)^=== ", -1)) {
                    if (!text.isBlank()) {
                        fixtures.add(parse(text.strip().lines().toList()));
                    }
                }
            }
        }
        return fixtures;
    }

    private static Fixture parse(List<String> lines) {
        List<String> findings = new ArrayList<>();
        Map<String, List<String>> parts = new LinkedHashMap<>();
        String title = unmarked(lines.get(0), "", findings);
        String name = "main.asm";
        for (String line : lines.subList(1, lines.size())) {
            if (line.startsWith("--- ")) {
                name = line.substring(4);
            } else {
                List<String> part = parts.computeIfAbsent(name, absent -> new ArrayList<>());
                part.add(unmarked(line, name + ":" + (part.size() + 1), findings));
            }
        }
        Optional<String> bytes =
                Optional.ofNullable(parts.remove("bytes")).map(rows -> squeezed(String.join(" ", rows)));
        List<String> map = Objects.requireNonNullElse(parts.remove("map"), List.of());
        Map<String, String> files = new LinkedHashMap<>();
        parts.forEach((file, text) -> files.put(file, String.join("\n", text)));
        return new Fixture(
                title,
                new Sources(files),
                findings,
                bytes,
                map.stream().map(Fixture::squeezed).toList());
    }

    private static String unmarked(String line, String place, List<String> findings) {
        int mark = line.indexOf(MARK);
        if (mark < 0) {
            return line;
        }
        for (String code : line.substring(mark + MARK.length()).split(" ", -1)) {
            findings.add(code + " " + place);
        }
        return line.substring(0, mark);
    }

    private static String squeezed(String text) {
        return text.strip().replaceAll(" +", " ");
    }

    public void check() {
        Build build = sources.build();
        assertThat(build.findings().stream().map(Fixture::describe))
                .as("%s%n%s", title, FindingRenderer.render(build.findings()))
                .containsExactlyInAnyOrderElementsOf(findings);
        assertThat(build.outputs().isEmpty()).as(title).isNotEqualTo(build.succeeded());
        bytes.ifPresent(
                hex -> assertThat(build.outputs().get(0).bytes()).as(title).hasToString(hex));
        assertThat(MapText.of(build).lines().map(Fixture::squeezed)).as(title).containsAll(map);
        Views.checkAgree(build);
    }

    private static String describe(Finding finding) {
        Span span = finding.span();
        return finding.code().id() + " " + (span == null ? "" : span.file().name() + ":" + span.line());
    }
}
