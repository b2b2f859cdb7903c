/** The form's events may carry a secret. The element tells the page of an edit in its own words. */
export const hideFromPage = (event: Event): void => event.stopPropagation();
