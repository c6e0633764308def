package playfield.assembler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import playfield.assembler.finding.FindingRenderer;
import playfield.assembler.report.MapText;
import playfield.assembler.result.Build;

/**
 * Builds every example of the manual. One with an entry is built with the Project above it, and any other as a raw
 * image. A {@code text} block holds lines of the findings or the map of the example above it.
 */
class ManualExamplesTest {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(asm|ngp)\n(.*?)^```\n(?:\n```text\n(.*?)^```)?");
    private static final String RAW = "modules { \"main.asm\" \"atari/charsets.asm\" }";

    @TestFactory
    List<DynamicTest> everyExampleBuildsAsShown() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (String page : List.of("tutorial.md", "language.md")) {
            String text = Files.readString(Path.of(System.getProperty("playfield.root"), "docs", page));
            Matcher block = BLOCK.matcher(text.replace("\r\n", "\n"));
            String project = RAW;
            while (block.find()) {
                boolean isProject = block.group(1).equals("ngp");
                project = isProject ? block.group(2) : project;
                String module = isProject ? ".proc entry\n rts\n.endp" : block.group(2);
                Sources sources = Sources.of(module).with("main.ngp", module.contains(".proc entry") ? project : RAW);
                String shown = Objects.requireNonNullElse(block.group(3), "");
                tests.add(dynamicTest(
                        page + ": " + block.group(2).lines().findFirst().orElseThrow(),
                        () -> check(sources.build(), shown)));
            }
        }
        assertThat(tests).hasSizeGreaterThan(10);
        return tests;
    }

    /** That page's blocks are the files of one project, each named by its first line. */
    @Test
    void theProjectOfSeveralPhasesBuildsAsShown() throws IOException {
        String text = Files.readString(Path.of(System.getProperty("playfield.root"), "docs/phases.md"));
        Matcher block =
                Pattern.compile("(?ms)^```(\\w+)\n(?:; (\\S+)\n)?(.*?)^```").matcher(text.replace("\r\n", "\n"));
        Map<String, String> files = new HashMap<>();
        while (block.find()) {
            files.put(Objects.requireNonNullElse(block.group(2), "main." + block.group(1)), block.group(3));
        }
        String shown = Objects.requireNonNull(files.remove("main.text"));
        check(new Sources(files).build(), shown);
    }

    private static void check(Build build, String shown) {
        String findings = FindingRenderer.render(build.findings());
        if (!shown.startsWith("error")) {
            assertThat(findings).isEmpty();
        }
        assertThat((findings + MapText.of(build)).lines())
                .containsAll(shown.lines().toList());
    }
}
