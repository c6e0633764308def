package playfield.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Builds and runs the examples of NGA's chapters on instructions and Roots, each against its {@code expect.json}. */
class CasesTest {
    private static final Path CASES = Path.of(System.getProperty("playfield.root"), "../shared/data/mission");

    @TestFactory
    List<DynamicTest> eachCaseHolds(@TempDir Path scratch) throws IOException {
        assumeTrue(Files.isDirectory(CASES), "the cases are not beside the checkout");
        try (Stream<Path> folders = Files.list(CASES)) {
            return folders.filter(Files::isDirectory)
                    .sorted()
                    .map(folder -> dynamicTest(
                            folder.getFileName().toString(),
                            () -> check(folder, scratch.resolve(folder.getFileName()))))
                    .toList();
        }
    }

    private static void check(Path folder, Path image) throws IOException {
        JsonObject expect = JsonParser.parseString(Files.readString(folder.resolve("expect.json")))
                .getAsJsonObject();
        Console built = Console.of("build", folder, "-o", image, "--map", "-");
        assertThat(built.status())
                .as(built.err())
                .isEqualTo(expect.has("build_exit") ? expect.get("build_exit").getAsInt() : 0);
        for (JsonElement element : list(expect, "codes")) {
            JsonObject finding = element.getAsJsonObject();
            String place = finding.has("line")
                    ? "\\s*--> " + Pattern.quote(finding.get("file").getAsString()) + ":" + finding.get("line") + ":"
                    : "";
            assertThat(built.err()).containsPattern("\\[" + finding.get("code").getAsString() + "].*\\R" + place);
        }
        list(expect, "stderr_has").forEach(text -> assertThat(built.err()).contains(text.getAsString()));
        list(expect, "map_has").forEach(line -> assertThat(built.out().lines()).contains(line.getAsString()));
        if (expect.has("image_hex")) {
            assertThat(image)
                    .hasBinaryContent(
                            HexFormat.of().parseHex(expect.get("image_hex").getAsString()));
        }
        if (expect.has("zero_page_used_at_most")) {
            int used = Integer.parseInt(built.out().replaceFirst("(?s).*zero page: (\\d+) of.*", "$1"));
            assertThat(used)
                    .isLessThanOrEqualTo(expect.get("zero_page_used_at_most").getAsInt());
        }
        if (expect.has("run")) {
            checkRun(folder, expect);
        }
    }

    private static void checkRun(Path folder, JsonObject expect) {
        List<Object> arguments = new ArrayList<>(List.of("run", folder, "--stats"));
        list(expect, "run").forEach(argument -> arguments.add(argument.getAsString()));
        String wanted = "";
        if (expect.has("dump")) {
            wanted = expect.getAsJsonObject("dump").get("hex").getAsString();
            int first =
                    Integer.parseInt(expect.getAsJsonObject("dump").get("first").getAsString(), 16);
            arguments.addAll(List.of("--dump", first + ":" + (first + wanted.length() / 2 - 1)));
        }
        if (expect.has("screen_has")) {
            arguments.add("--screen-text");
        }
        Console ran = Console.of(arguments.toArray());
        assertThat(ran.status()).as(ran.err()).isZero();
        assertThat(ran.out()
                        .lines()
                        .filter(line -> line.matches("\\p{XDigit}{4}: .*"))
                        .map(line -> line.substring(5).replace(" ", ""))
                        .collect(Collectors.joining()))
                .isEqualToIgnoringCase(wanted);
        list(expect, "screen_has").forEach(text -> assertThat(ran.out()).contains(text.getAsString()));
        if (expect.has("cycles")) {
            assertThat(ran.out().lines()).contains("cycles: " + expect.get("cycles"));
        }
    }

    private static List<JsonElement> list(JsonObject expect, String key) {
        return expect.has(key) ? expect.getAsJsonArray(key).asList() : List.of();
    }
}
