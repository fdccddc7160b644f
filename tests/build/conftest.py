import pytest

from tests.printing import blank_pages, its_html, printing_none


@pytest.fixture
def legible_pdfs():
    with printing_none(its_html):
        yield


@pytest.fixture
def quick_pdfs():
    with printing_none(blank_pages):
        yield
