from tests.features.case_file.conftest import any_case, case

__all__ = ["any_case", "case"]
