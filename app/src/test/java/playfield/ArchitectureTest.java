package playfield;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the code to docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("playfield");

    @Test
    void packagesFormNoCycle() {
        slices().matching("playfield.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @ParameterizedTest
    @CsvSource({
        "playfield.assembler, playfield.emulator javafx",
        "playfield.emulator, playfield.assembler javafx",
        "playfield.workspace, playfield.ui playfield.cli playfield.themes javafx",
        "playfield.ui, playfield.cli",
        "playfield.cli, javafx",
        "playfield.workspace.debug, playfield.emulator.cpu playfield.emulator.atari",
        "playfield.workspace.history, playfield.emulator.cpu playfield.emulator.atari"
    })
    void aLayerDoesNotKnow(String layer, String strangers) {
        noClasses()
                .that()
                .resideInAPackage(layer + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage((strangers + "..").replace(" ", ".. ").split(" ", -1))
                .check(CLASSES);
    }
}
