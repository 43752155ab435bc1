import pickle

from srpg.core.errors import Fault, LevelError, errors_among

FAULT = Fault("ford.tmx", "object 3", "the job is unknown", "Name one.")


def test_a_fault_gives_file_place_cause_and_remedy():
    assert str(FAULT) == "ford.tmx: object 3: the job is unknown. Name one."
    assert str(Fault("", "", "it broke", "Mend it.")) == "it broke. Mend it."


def test_a_name_cannot_drive_a_terminal():
    assert str(Fault("a\x1b[2J\n.tmx", "", "é", "Mend it.")) == r"a\x1b[2J\n.tmx: é. Mend it."


def test_an_error_keeps_its_faults_between_processes():
    error = pickle.loads(pickle.dumps(LevelError(FAULT, FAULT)))
    assert str(error).splitlines() == [str(FAULT)] * 2


def test_warnings_are_not_errors():
    assert errors_among([Fault("", "", "odd", "Look.", "warning"), FAULT]) == [FAULT]
