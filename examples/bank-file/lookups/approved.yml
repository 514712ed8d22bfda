columns: {amount: decimal}
